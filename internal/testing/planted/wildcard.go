package planted

import "strings"

// wildcard matches one pattern with one name, byte by byte.
type wildcard struct {
	*matcher
	pattern, name string
	tried         map[[2]int]bool // the places at which a star has failed
}

func (w *wildcard) lower(c byte) byte {
	if w.fold && 'A' <= c && c <= 'Z' && (c != 'Z' || !w.has(foldingStopsAtY)) {
		return c + 'a' - 'A'
	}
	return c
}

func (w *wildcard) match(p, n int) bool {
	for ; p < len(w.pattern); n++ {
		if w.pattern[p] == '*' {
			return w.stars(p, n)
		}
		matched := false
		if n < len(w.name) {
			p, matched = w.one(p, w.lower(w.name[n]))
		}
		if !matched {
			return false
		}
	}
	return n == len(w.name)
}

// one matches a token that takes one byte, and returns where the next begins.
func (w *wildcard) one(p int, c byte) (next int, matched bool) {
	switch w.pattern[p] {
	case '?':
		return p + 1, c != '/' || w.has(questionMatchesSlash)
	case '[':
		return w.class(p+1, c)
	case '\\':
		return p + 2, p+1 < len(w.pattern) && w.pattern[p+1] == c
	}
	return p + 1, w.lower(w.pattern[p]) == c
}

func (w *wildcard) stars(p, n int) bool {
	if w.tried[[2]int{p, n}] {
		return false
	} else if w.tried == nil {
		w.tried = map[[2]int]bool{}
	}
	w.tried[[2]int{p, n}] = true
	rest := strings.TrimLeft(w.pattern[p:], "*")
	next := len(w.pattern) - len(rest)
	globstar := next-p > 1 && (p == 0 || w.pattern[p-1] == '/') && (rest == "" || rest[0] == '/' || strings.HasPrefix(rest, `\/`))
	if globstar && strings.HasPrefix(rest, "/") && (p == 0 || !w.has(innerGlobstarNeedsFolder)) && w.match(next+1, n) {
		return true
	}
	for ; !w.match(next, n); n++ {
		if n == len(w.name) || w.name[n] == '/' && !globstar || w.stopsEarly(n, rest, globstar) {
			return false
		}
	}
	return true
}

func (w *wildcard) stopsEarly(n int, rest string, globstar bool) bool {
	return w.has(starStopsAtNewline) && w.name[n] == '\n' ||
		w.has(starTriesOnce) && !globstar && rest != "" && w.name[n] == rest[0] ||
		w.has(globstarSkipsHidden) && globstar && w.name[n] == '.' && (n == 0 || w.name[n-1] == '/') && strings.Contains(w.name[n:], "/")
}

func (w *wildcard) class(p int, c byte) (next int, matched bool) {
	s := w.pattern[p:]
	negated := strings.HasPrefix(s, "!") || strings.HasPrefix(s, "^") && !w.has(caretIsMember)
	if negated {
		s = s[1:]
	}
	for first, low := !negated || !w.has(bracketAfterNegation), byte(0); first || !strings.HasPrefix(s, "]"); first = false {
		var has, valid bool
		if s, low, has, valid = w.member(s, low, c); !valid {
			return 0, false
		}
		matched = matched || has
	}
	return len(w.pattern) - len(s) + 1, matched != negated && c != '/'
}

// member reads one member of a class. low is the one before it, if a range may begin there.
func (w *wildcard) member(s string, low, c byte) (rest string, nextLow byte, has, valid bool) {
	end := strings.IndexByte(s, ']')
	switch {
	case end < 0:
		return "", 0, false, false
	case strings.HasPrefix(s, "[:") && end > 2 && s[end-1] == ':':
		members, known := w.named(s[2 : end-1])
		return s[end+1:], 0, w.inRanges(members, c), known
	case s[0] == '-' && low != 0 && s[1] != ']':
		s = strings.TrimPrefix(s[1:], `\`)
		return s[1:], 0, w.inRanges(string([]byte{low, s[0]}), c) && (c != s[0] || !w.has(rangeEndLeftOut)), true
	}
	s = strings.TrimPrefix(s, `\`)
	return s[1:], s[0], s[0] == c, true
}

// inRanges takes pairs of a first and a last byte.
func (w *wildcard) inRanges(ranges string, c byte) bool {
	for ; ranges != ""; ranges = ranges[2:] {
		low, high := ranges[0], ranges[1]
		if upper := c - 'a' + 'A'; low <= c && c <= high || w.fold && 'a' <= c && c <= 'z' && low <= upper && upper <= high {
			return true
		}
	}
	return false
}

var namedClasses = map[string]string{
	"alnum": "09AZaz", "alpha": "AZaz", "blank": "  \t\t", "cntrl": "\x00\x1f\x7f\x7f", "digit": "09", "graph": "!~",
	"lower": "az", "print": " ~", "punct": "!/:@[`{~", "space": "\t\n\r\r  ", "upper": "AZ", "xdigit": "09AFaf",
}

func (w *wildcard) named(name string) (ranges string, known bool) {
	if name == "punct" && w.has(underscoreIsNoPunct) {
		return "!/:@[^``{~", true
	}
	ranges, known = namedClasses[name]
	return ranges, known
}
