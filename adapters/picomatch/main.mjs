// Puts questions to the package picomatch.
import picomatch from "picomatch";

import { expansion, wildcard } from "../process/expansion.mjs";
import { decode, installedVersion, notText, serve, verdict } from "../process/protocol.mjs";

const greeting = {
  name: "picomatch",
  version: installedVersion("picomatch", import.meta.url),
  kinds: ["match_glob_path", "bash_glob"],
  gaps: { no_escape: "a backslash always escapes" },
};

// In a corpus "[!a]" is a negated class, a leading "!" is literal, and only "/" separates.
const always = { posix: true, nonegate: true, windows: false };

/**
 * What its README says it does not do as bash does.
 * @param {string} pattern
 * @param {Set<string>} options
 */
function lacks(pattern, options) {
  const active = pattern.replace(/\\./gs, "_");
  if (/\{[^{}]*\.\./.test(active)) return "its braces are lists, and not ranges";
  if (active.split("(").length > (options.has("extglob") ? active.split(/[?*+@!]\(/).length : 1)) {
    return "it reads parentheses as a regular expression's";
  }
  if (options.has("extglob") && /!\(.*\)[^/]*\*/s.test(active)) return "a star does not take over from a negated extglob";
  if (options.has("nocaseglob") && !active.replace(/\{[^/]*\}/g, "").split("/").every((part) => wildcard.test(part))) {
    return "it also folds case in a component with no wildcard";
  }
}

/**
 * The option "bash" is not for this: it makes a star cross slashes.
 * @param {string} pattern
 * @param {Set<string>} options
 */
function compile(pattern, options) {
  return picomatch(pattern, {
    ...always,
    noglobstar: !options.has("globstar"),
    noextglob: !options.has("extglob"),
    dot: options.has("dotglob"),
    nocase: options.has("nocaseglob"),
    strictSlashes: true,
    keepQuotes: true,
  });
}

await serve(greeting, (request) => {
  if (request.kind === "bash_glob") return expansion(request, { lacks, compile });
  const [pattern, path] = [decode(request.pattern), decode(request.path)];
  if (pattern === null || path === null) return notText;
  const flags = new Set(request.flags);
  const options = {
    ...always,
    nobrace: !flags.has("braces"),
    noglobstar: !flags.has("recursive_double_star"),
    noextglob: !flags.has("extglob"),
    dot: flags.has("match_hidden"),
    nocase: flags.has("case_insensitive"),
  };
  return verdict(() => picomatch(pattern, options)(path));
});
