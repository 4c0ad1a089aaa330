package syntax

import "slices"

var (
	sizes                     = sizeNames()
	anySize                   = Common.Shape(sizes...)
	anyCharacter              = Common.Shape(characterNames()...)
	anyWildcard               = Common.Shape("*", "?", "class", "escape", "braces", "extglob")
	anySetting                = Common.Shape("case folding", "nested file", "exclude file", "symlink")
	leadingSlash, innerSlash  = Common.Shape("leading slash"), Common.Shape("inner slash")
	escapedCharacter          = Common.Shape("escaped letter", "escaped space")
	openBracket, closeBracket = Common.Shape("character ["), Common.Shape("character ]")
	blank                     = Common.Shape("rule without pattern")
	anyPlace                  = Common.Shape("nested file", "exclude file")
	onlyManifests             = Common.Shape("directory", "dot name")

	// harmless are the features that a simpler way to show the same fault may need.
	harmless = Common.Shape("*", "?", "inner slash", "**", "leading **/", "trailing /**", "directory",
		"inner /**/", "text before *", "text after *", "dot name", "repeated rule")
)

// KeepsTo reports whether s, the shape of a smaller question, has nothing that
// could bring in another fault than the one that a question of shape from has.
func (s Shape) KeepsTo(from Shape) bool { return from.With(harmless).Contains(s) }

// Large reports whether a question of this shape is large in some dimension.
func (s Shape) Large() bool { return s.Meets(anySize) }

// Core returns the features that a minimal case of this shape is taken to be about.
func (s Shape) Core() Shape {
	unusual := s.Unusual()
	if unusual != blank && unusual.Meets(blank) { // the rest of the line has merely been shrunk away
		unusual = unusual.Without(blank)
	}
	if s.Contains(openBracket) {
		unusual = unusual.Without(closeBracket) // the two are one sign
	}
	switch {
	case s.Large():
		return Common.Shape(sizes[slices.IndexFunc(sizes, func(name string) bool { return s.Meets(Common.Shape(name)) })])
	case !s.Telling() && s.Meets(anyWildcard) && s.Meets(leadingSlash): // it is only there to anchor the wildcard
		return s.Without(onlyManifests).Without(leadingSlash).With(innerSlash)
	case !s.Telling():
		return s.Without(onlyManifests)
	case anyCharacter.Contains(unusual):
		// A character is mishandled by one wildcard, or by the reading of the line.
		return unusual.With(s.only(anySetting.With(anyWildcard)))
	}
	// Unusual syntax is shown by whichever character it gets wrong.
	return unusual.Without(anyCharacter).With(s.only(anySetting))
}

// Covers reports whether a minimal case with the other core is taken to have the
// cause of one with this core. If it needs another setting or character, it does not.
func (s Shape) Covers(other Shape) bool {
	apart := anySetting.With(anyCharacter)
	if anyCharacter.Contains(s) { // a character that is wrong by itself is so in any file
		apart = apart.Without(anyPlace)
	}
	return s == other || s.Telling() && other.Contains(s) && s.only(apart) == other.only(apart)
}

// OnlyCharacters reports whether nothing is unusual in a shape but its characters, escaped or not.
func (s Shape) OnlyCharacters() bool {
	return anyCharacter.With(escapedCharacter).Contains(s.Unusual())
}

// Taints reports whether this core is nothing but characters, and a shape has just those.
func (s Shape) Taints(other Shape) bool { return s.Telling() && other.only(anyCharacter) == s }

func (s Shape) only(these Shape) Shape { return s.Without(s.Without(these)) }
