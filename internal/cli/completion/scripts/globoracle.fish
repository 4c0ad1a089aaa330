# Load with: globoracle completion fish | source
function __globoracle_candidates
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    globoracle complete -- $words[2..] "$current" 2>/dev/null
end
# With no candidate, fish offers files.
complete -c globoracle -n '__globoracle_candidates | string length -q' -f -a '(__globoracle_candidates)'
