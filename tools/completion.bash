# Bash completion for objc-build, objc-inspect, objc-rewrite and objc-rewrite-cc.
# shellcheck shell=bash

_objc_rewrite() {
  local program=$1 word=$2 previous=$3
  local clang_flags='-arch -fno-objc-arc -fobjc-arc -fobjc-arc-exceptions -framework -include -isysroot -isystem
    -rewrite-objc -target -E -F -I -MD -MF -Wall -Werror -x'
  local own_flags table

  case $previous in
  -p | -isysroot | -isystem | -F | -I)
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -d -- "$word")
    ;;
  -x) mapfile -t COMPREPLY < <(compgen -W 'objective-c objective-c++ c c++ none' -- "$word") ;;
  -arch) mapfile -t COMPREPLY < <(compgen -W 'arm64 arm64e x86_64' -- "$word") ;;
  -sdk | --sdk) mapfile -t COMPREPLY < <(compgen -W 'iphoneos iphonesimulator macosx' -- "$word") ;;
  -framework)
    table=$(dirname "$(realpath "$(command -v "$program")")")/../lib/objc-rewrite/frameworks.txt
    mapfile -t COMPREPLY < <(compgen -W "$(cut -d' ' -f1 "$table")" -- "$word")
    ;;
  --layout) mapfile -t COMPREPLY < <(compgen -W 'arm64 arm64e x86_64' -- "$word") ;;
  --objc4) mapfile -t COMPREPLY < <(compgen -W '781 818' -- "$word") ;;
  --cxx) mapfile -t COMPREPLY < <(compgen -c -- "$word") ;;
  *)
    COMPREPLY=()
    if [[ $previous == *objc-inspect ]]; then mapfile -t COMPREPLY < <(compgen -W 'graph isa layout' -- "$word"); fi
    [[ $word == -* ]] || return 0
    # The program's own options are those that its help lists.
    own_flags=$("$program" --help 2>/dev/null | sed -n '/^Options:/,/^$/p' | grep -oE '(^  |, )--?[a-z][a-z0-9-]*' | tr -d ,)
    mapfile -t COMPREPLY < <(compgen -W "$own_flags $clang_flags" -- "$word")
    ;;
  esac
}

complete -o default -F _objc_rewrite objc-inspect objc-rewrite objc-rewrite-cc

_objc_build() {
  local program=$1 word=$2 previous=${3#-} choices=
  local IFS=$'\n'

  case ${previous#-} in
  scheme | target | configuration)
    choices=$("$program" list 2>/dev/null |
      sed -n "/^${previous#-}s:/I,/^[A-Z]/{ s/ ([^(]*, [A-Za-z]*)$//; s/^  \([^ ]\)/\1/p }")
    compopt -o filenames 2>/dev/null
    ;;
  sdk) choices=$'iphoneos\niphonesimulator\nmacosx' ;;
  project | workspace | derivedDataPath | junit | xcconfig | rewrite) ;;
  *)
    choices=$("$program" --help 2>/dev/null | sed -n '/^Actions:/,$p' | grep -oE '^  [a-z]+|(^  |, )--[A-Za-z-]+' | tr -d ' ,')
    [[ $word != -[a-z]* ]] || choices=${choices//--/-}
    ;;
  esac
  mapfile -t COMPREPLY < <(awk -v word="$word" 'NF && substr($0, 1, length(word)) == word' <<<"$choices")
}

complete -o default -F _objc_build objc-build
