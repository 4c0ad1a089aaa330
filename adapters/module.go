package adapters

import (
	"runtime/debug"
	"strings"
)

// ModuleVersion returns the version of a Go module that is compiled into this
// program, without its "v". It is "unknown" for a module replaced by a folder.
func ModuleVersion(path string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path != path {
				continue
			}
			if module.Replace != nil {
				module = module.Replace
			}
			if version, ok := strings.CutPrefix(module.Version, "v"); ok {
				return version
			}
		}
	}
	return "unknown"
}
