#!/usr/bin/env bash
# man_page.sh PROGRAM VERSION FILE SUMMARY writes a compressed man page from the program's own help.
set -euo pipefail
program=$1
name=${program##*/}

help_of() {
    echo .nf
    (PATH=${program%/*}:$PATH "$name" "$@" --help) | sed -E 's/\\/\\e/g; s/-/\\-/g; s/^/\\\&/'
    echo .fi
}

{
    printf '.TH %s 1 "" "Shoal %s"\n.SH NAME\n%s \\- %s\n.SH DESCRIPTION\n' "${name^^}" "$2" "$name" "$4"
    help_of
    if [[ $name == shoal-cli ]]; then
        for command in $("$program" --help | grep -oP '^  \K(?!match)[a-z]+'); do
            echo ".SH ${command^^}"
            help_of "$command"
        done
    fi
    printf '.SH SEE ALSO\n.BR shoal (1),\n.BR shoal-cli (1),\n.BR shoal-match (1),\n'
    echo 'and the manual in /usr/share/doc/shoal-cli.'
} | gzip -9n >"$3"
