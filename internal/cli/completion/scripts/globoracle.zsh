#compdef globoracle
# Load with: source <(globoracle completion zsh)
_globoracle() {
  local -a candidates
  candidates=(${(f)"$(${~words[1]} complete -- "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#candidates )); then
    candidates=("${(@)candidates/$'\t'/:}")
    _describe globoracle candidates
  else
    compset -P '--*='
    _files
  fi
}
if [[ $funcstack[1] == _globoracle ]]; then
  _globoracle
else
  compdef _globoracle globoracle
fi
