// Puts questions to the package picomatch.

import picomatch from "picomatch";

import { decode, installedVersion, notText, serve, verdict } from "../process/protocol.mjs";

const greeting = {
  name: "picomatch",
  version: installedVersion("picomatch", import.meta.url),
  kinds: ["match_glob_path"],
  gaps: { no_escape: "a backslash always escapes" },
};

await serve(greeting, (request) => {
  const [pattern, path] = [decode(request.pattern), decode(request.path)];
  if (pattern === null || path === null) return notText;
  const flags = new Set(request.flags);
  const options = {
    nobrace: !flags.has("braces"),
    noglobstar: !flags.has("recursive_double_star"),
    noextglob: !flags.has("extglob"),
    dot: flags.has("match_hidden"),
    nocase: flags.has("case_insensitive"),
    // In a corpus "[!a]" is a negated class, a leading "!" is literal, and only "/" separates.
    posix: true,
    nonegate: true,
    windows: false,
  };
  return verdict(() => picomatch(pattern, options)(path));
});
