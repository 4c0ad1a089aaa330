package corpus

import (
	"slices"

	"github.com/globoracle/globoracle/internal/base/text"
)

// Options is a set of bash's shell options or of fnmatch's flags.
type Options uint32

// The options of BashGlob, then those of Fnmatch.
const (
	OptGlobstar Options = 1 << iota
	OptExtglob
	OptDotglob
	OptNocaseglob

	OptPathname
	OptPeriod
	OptNoescape
	OptCasefold
	OptLeadingDir
	OptExtmatch
)

var optionNames = []string{
	"globstar", "extglob", "dotglob", "nocaseglob",
	"pathname", "period", "noescape", "casefold", "leading_dir", "extmatch",
}

// ParseOption returns the kind's option of that name.
func (k Kind) ParseOption(name string) (Options, error) {
	if i := slices.Index(optionNames, name); i >= 0 && k.Options().Has(1<<i) {
		return 1 << i, nil
	}
	return 0, text.Unknown("option", name, k.Options().Names())
}

// Has reports whether o holds any option of other.
func (o Options) Has(other Options) bool { return o&other != 0 }

// Names returns the options' names as a corpus spells them.
func (o Options) Names() []string { return namesOf(o, optionNames) }

// Locale says whether the characters of a question are bytes or UTF-8.
type Locale bool

// The locales. LocaleC is the default.
const (
	LocaleC    Locale = false
	LocaleUTF8 Locale = true
)

var localeNames = []string{LocaleC.String(), LocaleUTF8.String()}

// String returns the name that a corpus and LC_ALL have for it.
func (l Locale) String() string {
	if l == LocaleUTF8 {
		return "C.UTF-8"
	}
	return "C"
}

// ParseLocale returns the locale of that name.
func ParseLocale(name string) (Locale, error) {
	if !slices.Contains(localeNames, name) {
		return LocaleC, text.Unknown("locale", name, localeNames)
	}
	return name == LocaleUTF8.String(), nil
}
