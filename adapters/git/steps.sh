# shellcheck shell=sh
# The steps that put a question to Git, in a new folder and with none of your
# configuration. Each argument is spelled for printf's %b. GIT_ORACLE names another Git.
set -eu
export LC_ALL=C
program=$(command -v "${GIT_ORACLE:-git}")
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
mkdir -p "$top/home/.config/git" "$top/tree"
cd "$top/tree"

git() { env -i PATH="$PATH" HOME="$top/home" GIT_CONFIG_NOSYSTEM=1 "$program" "$@"; }

# The slash keeps a line end that the name may end in.
decode() {
	name=$(printf './%b/' "$1")
	name=${name%/}
}

parent() {
	decode "$1"
	mkdir -p "${name%/*}"
}

folder() {
	decode "$1"
	mkdir -p "$name"
}

file() {
	parent "$1"
	printf %b "$2" >>"$name"
}

link() {
	parent "$1"
	target=$(printf '%b/' "$2")
	ln -s -- "${target%/}" "$name"
}

repository() {
	decode "$1"
	git init --quiet --template= "$name"
}

worktree() {
	repository ../main
	git -C ../main worktree add --quiet --orphan ../tree
}

exclude() {
	common=$(git rev-parse --git-common-dir)
	mkdir -p "$common/info"
	printf %b "$1" >"$common/info/exclude"
}

global_exclude() { printf %b "$1" >"$top/home/.config/git/ignore"; }

ignorecase() {
	decode "$1"
	git -C "$name" config core.ignorecase true
}

# A name that is not on disk is made for the index, and then deleted.
track() {
	parent "$1"
	if [ -e "$name" ] || [ -L "$name" ]; then
		git -C "${name%/*}" update-index --add -- "./${name##*/}"
	else
		file "$1" '' && track "$1" && rm "$name"
	fi
}

is_ignored() {
	decode "$1"
	git --version
	git check-ignore --no-index --verbose --non-matching -- "$name" || [ $? = 1 ]
	if git check-ignore --no-index --quiet -- "$name"; then echo true; else [ $? = 1 ] && echo false; fi
}

# list START BELOW: prints each path as a line of \0NNN, and enters the repositories inside.
list() (
	decode "$1/$2"
	listed=$(mktemp "$top/listed.XXXXXX")
	git -C "$name" ls-files -z --cached --others --exclude-standard >"$listed"
	od -An -v -to1 "$listed" | awk '{ for (i = 1; i <= NF; i++) printf "%s", ($i == "000" ? "\n" : "\\0" $i) }' |
		while read -r path; do
			case $path in
			*'\0057') list "$1" "$2$path" ;;
			*) printf '%s\n' "$2$path" ;;
			esac
		done
)

# Prints the paths as a sorted JSON list, with \xNN for a byte that is not plain ASCII.
kept() {
	git --version
	list "$1" '' >"$top/kept"
	sort -u "$top/kept" | awk '
		BEGIN { printf "[" }
		{
			printf "%s\"", (NR > 1 ? "," : "")
			for (i = 3; i < length($0); i += 5) {
				b = substr($0, i, 1) * 64 + substr($0, i + 1, 1) * 8 + substr($0, i + 2, 1)
				if (b < 32 || b > 126 || b == 92) printf "\\\\x%02X", b
				else printf "%s%c", (b == 34 ? "\\" : ""), b
			}
			printf "\""
		}
		END { print "]" }'
}
