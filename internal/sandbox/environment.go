package sandbox

import "os"

// Environment returns variables under which a program sees none of the user's
// Git configuration. home must hold nothing.
func Environment(home string) []string {
	return append(HomeEnvironment(home), "XDG_CONFIG_HOME="+home, "GIT_CONFIG_GLOBAL="+os.DevNull)
}

// HomeEnvironment returns variables under which a program sees no configuration
// but what is in home. It is built from an allowlist, as too many variables
// (XDG_CONFIG_HOME, GIT_CONFIG_COUNT, GIT_ICASE_PATHSPECS, ...) can change a verdict.
func HomeEnvironment(home string) []string {
	env := []string{"HOME=" + home, "LC_ALL=C", "GIT_CONFIG_SYSTEM=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DEVELOPER_DIR", "SYSTEMROOT"} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}
