#!/usr/bin/env bash
# tests/fresh_roots.sh [clone|packages]... tries Shoal in fresh minimal Debian roots. It needs root, and Debian's mirror.
#   clone     runs both commands of the README in a clone of what is committed
#   packages  installs each package, far from any checkout, and has it do its main job
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/../installer/common.sh"

((EUID == 0)) || die "debootstrap needs root."
install_missing roots
folder=$(mktemp -d)
trap 'rm -rf --one-file-system "$folder"' EXIT
debootstrap --variant=minbase bookworm "$folder/minimal" >/dev/null
cp /etc/hosts "$folder/minimal/etc/"

# inside ROOT runs the script on standard input. Its mounts end with it.
inside() {
    cat >"$1/script"
    # shellcheck disable=SC2016 # The inner shell expands it.
    unshare --mount --pid --fork bash -ec 'mount --rbind /dev "$1/dev"
        mount -t proc proc "$1/proc"
        exec env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
            chroot "$1" bash -euxo pipefail /script' inside "$1" </dev/null
}

clone() {
    cp -a "$folder/minimal" "$folder/clone"
    git clone --quiet "file://$root" "$folder/clone/shoal"
    inside "$folder/clone" <<'END'
cd /shoal
installer/run | grep 'Finished match'
installer/test
END
}

packages() {
    cp -a "$folder/minimal" "$folder/packages"
    "$root/installer/package" | xargs -d '\n' cp -t "$folder/packages"
    inside "$folder/packages" <<'END'
apt-get -qq install --yes --no-install-recommends /shoal-cli_*.deb ethereal-chess fairy-stockfish >/dev/null
(($(dpkg -l | grep -cE 'libqt6(gui|widgets)|libx11|libgl1') == 0))
shoal-match -engine cmd=ethereal-chess name=A depth=4 -engine cmd=ethereal-chess name=B depth=1 -rounds 1 -maxmoves 30 \
    -pgnout file=games.pgn -record run.ndjson | grep 'Finished match'
shoal-cli report run.ndjson --format csv | grep -E '^1,A,'
shoal-cli analyse games.pgn --nodes 1000 | grep -c '%eval'
zgrep -c cores /usr/share/man/man1/shoal-cli.1.gz
test -s /usr/share/doc/shoal-cli/licences/rapidjson-dev
test -s /usr/lib/systemd/system/shoal-worker.service

apt-get -qq install --yes --no-install-recommends /shoal_*.deb >/dev/null
apt-get -qq install --yes --no-install-recommends shared-mime-info xauth xdotool xvfb >/dev/null
grep -x application/x-shoal-recording /usr/share/mime/types
test -s /usr/share/doc/shoal/licences/xboard
xvfb-run bash -ec 'shoal run.ndjson & timeout 60 xdotool search --sync --name Shoal; kill $!; wait $!'
END
}

(($# > 0)) || set -- clone packages
for trial; do
    [[ $trial =~ ^(clone|packages)$ ]] || die "there is no trial $trial."
    "$trial"
    say "Passed: $trial"
done
