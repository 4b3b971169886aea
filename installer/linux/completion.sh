# shellcheck shell=bash
# Completion for bash. The words come from the programs' own help, and anything else is taken for a file.

_shoal() {
    local program=$1 word=$2 command=() known pattern='(?<![^ ,])--?[a-zA-Z][-\w]*'
    [[ $program == *-cli ]] && ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
    if [[ $word != -* ]]; then
        if [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
            pattern='^  \K[a-z]+'
        elif [[ $3 == work || $3 == --format ]]; then
            pattern='[{,]\K(?!false)[a-z]+(?=[,}])'
        else
            return
        fi
    fi
    known=$("$program" "${command[@]}" --help 2>/dev/null | grep -oP "$pattern" | sort -u)
    mapfile -t COMPREPLY < <(compgen -W "$known" -- "$word")
}

complete -o default -F _shoal shoal shoal-cli shoal-match
