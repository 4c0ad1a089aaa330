package syntax

import "slices"

var (
	sizes                    = sizeNames()
	anySize                  = Common.Shape(sizes...)
	anyCharacter             = Common.Shape(characterNames()...)
	anyWildcard              = Common.Shape("*", "?", "class", "escape", "braces", "extglob")
	anySetting               = Common.Shape("case folding", "nested file", "exclude file", "symlink")
	leadingSlash, innerSlash = Common.Shape("leading slash"), Common.Shape("inner slash")
	onlyManifests            = Common.Shape("directory", "dot name")

	// harmless are the features that a simpler way to show the same fault may need.
	harmless = Common.Shape("*", "?", "inner slash", "**", "leading **/", "trailing /**", "directory",
		"text before *", "text after *", "dot name")
)

// KeepsTo reports whether s, the shape of a smaller question, has nothing that
// could bring in another fault than the one that a question of shape from has.
func (s Shape) KeepsTo(from Shape) bool { return from.With(harmless).Contains(s) }

// Large reports whether a question of this shape is large in some dimension.
func (s Shape) Large() bool { return s.Meets(anySize) }

// Core returns the features that a minimal case of this shape is taken to be about.
func (s Shape) Core() Shape {
	unusual := s.Unusual()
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
	return s == other || s.Telling() && other.Contains(s) && s.only(apart) == other.only(apart)
}

func (s Shape) only(these Shape) Shape { return s.Without(s.Without(these)) }
