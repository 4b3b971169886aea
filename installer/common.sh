# shellcheck shell=bash
# The set-up that the scripts share. It leaves standard input and output to the program that is started afterwards.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "error: $*"
    exit 1
}

# packages_of GROUP... prints the names on each line of those groups.
packages_of() {
    local group names
    while read -r group names; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            echo "$names"
        fi
    done <"$root/installer/packages.txt"
}

is_debian() {
    [[ -f /etc/debian_version ]] && command -v apt-get >/dev/null
}

is_any_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$@" 2>/dev/null) =~ (^| )installed ]]
}

first_offered() {
    local name
    for name; do
        if [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]]; then
            echo "$name"
            return
        fi
    done
    die "apt offers no package $1. Shoal needs Debian 12, Ubuntu 24.04 with \"universe\", or a later release."
}

apt_as_root() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@")
    ((EUID == 0)) || command=(sudo "${command[@]}")
    "${command[@]}" </dev/null >&2
}

# install_missing GROUP... does nothing where there is no apt. There, configuring names what is missing.
install_missing() {
    is_debian || return 0
    local names line missing=() chosen=()
    while read -ra names; do
        is_any_installed "${names[@]}" || missing+=("${names[*]}")
    done < <(packages_of "$@")
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        die "there is no sudo here. Have root run: apt-get install --no-install-recommends ${missing[*]%% *}"
    fi
    say "Installing ${missing[*]%% *}"
    apt_as_root update || say "warning: not all of apt's lists could be updated."
    for line in "${missing[@]}"; do
        read -ra names <<<"$line"
        chosen+=("$(first_offered "${names[@]}")")
    done
    apt_as_root install --yes --no-install-recommends "${chosen[@]}"
}

# configure PRESET [CMAKE ARGUMENT...] is silent unless it fails.
configure() {
    local output
    output=$(cmake -S "$root" --preset "$@" 2>&1 </dev/null) && return
    say "$output"
    is_debian || say "Install your system's equivalents of these Debian packages:" \
        "$(packages_of build run | cut -d ' ' -f 1 | xargs)"
    die "Shoal could not be configured."
}

# build TARGET
build() {
    cmake --build "$root/build" --target "$1" </dev/null >&2
}
