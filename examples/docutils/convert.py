"""Convert a little reStructuredText to Docutils' pseudo-XML, without Docutils.

It knows paragraphs, emphasis, strong emphasis and inline literals: enough to be
a converter that live Docutils can prove right or wrong.
"""

import re
import sys
from collections.abc import Iterator

INDENT = "    "
TAGS = {"*": "emphasis", "**": "strong", "``": "literal"}
MARKUP = re.compile(
    r"(?<!\S)(``|\*\*|\*)(?=\S)(.+?)(?<=\S)\1(?![^\s.,:;!?])", re.DOTALL
)


def indented(text: str, depth: int) -> Iterator[str]:
    """Yield the lines of a text at a depth of the tree."""
    for line in text.splitlines():
        yield INDENT * depth + line


def paragraph(text: str) -> Iterator[str]:
    """Yield the lines of one paragraph's tree."""
    yield from indented("<paragraph>", 1)
    done = 0
    for markup in MARKUP.finditer(text):
        yield from indented(text[done : markup.start()], 2)
        yield from indented(f"<{TAGS[markup[1]]}>", 2)
        yield from indented(markup[2], 3)
        done = markup.end()
    yield from indented(text[done:], 2)


def main() -> None:
    """Convert standard input to standard output."""
    if sys.argv[1:] != ["rst", "pseudoxml"]:
        sys.exit("usage: convert.py rst pseudoxml")
    lines = ['<document source="<stdin>">']
    for block in re.split(r"\n\s*\n", sys.stdin.buffer.read().decode().strip()):
        lines.extend(paragraph(block))
    sys.stdout.buffer.write(("\n".join(lines) + "\n").encode())


if __name__ == "__main__":
    main()
