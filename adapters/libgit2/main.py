"""Puts questions to libgit2, through pygit2."""

from importlib.metadata import version

import pygit2
from protocol import Message, serve
from pygit2.enums import ConfigLevel


def answer(request: Message) -> Message:
    """Ask a prepared repository, in which libgit2 sees what the candidate is."""
    repository = pygit2.Repository(request["root"])
    try:
        return {"result": repository.path_is_ignored(request["path"])}
    except (pygit2.GitError, OSError, ValueError) as error:
        return {"error": str(error)}
    finally:
        repository.free()


# libgit2 does not read GIT_CONFIG_SYSTEM, and that file can name an excludes file.
pygit2.settings.search_path[ConfigLevel.SYSTEM] = ""
serve(
    {
        "name": "libgit2",
        "version": version("pygit2"),
        "kinds": ["ignore"],
        "needs_tree": True,
    },
    answer,
)
