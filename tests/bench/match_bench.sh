#!/usr/bin/env bash
# match_bench.sh [RUNNER] prints what the runner itself costs for each move, without its engines.
# RUNNER is build/bin/shoal-match, or another program with fastchess's flags.
set -euo pipefail
shoal=$(dirname "$(readlink -f "$0")")/../../build/bin/shoal-match
runner=$(readlink -f "${1:-$shoal}")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

for white in {a..h}{3,4}; do
    for black in {a..h}{6,5}; do
        printf '[Event "?"]\n\n1. %s %s *\n\n' "$white" "$black"
    done
done >book.pgn

# measure LABEL ENGINE LIMIT ROUNDS [FLAG...]
measure() {
    local pid fields start=$EPOCHREALTIME engine=(cmd="/usr/games/$2" "$3" option.Hash=2)
    rm -f games.pgn run.ndjson
    # A parent that never waits leaves the runner's own times in /proc.
    coproc {
        "$runner" -engine "${engine[@]}" name=A -engine "${engine[@]}" name=B -rounds "$4" -concurrency 2 \
            -openings file=book.pgn format=pgn -pgnout file=games.pgn "${@:5}" &>output &
        echo $!
        exec sleep infinity
    }
    read -r pid <&"${COPROC[0]}"
    while read -ra fields <"/proc/$pid/stat" && [[ ${fields[2]} != Z ]]; do sleep 0.1; done
    kill "$COPROC_PID"
    wait || true
    grep -q '^Finished match' output || { cat output >&2 && return 1; }
    awk -F'"' -v label="$1" -v ticks=$((fields[13] + fields[14])) -v hertz="$(getconf CLK_TCK)" \
        -v start="$start" -v end="$EPOCHREALTIME" '/^\[PlyCount/ { moves += $2 - 2 }
        END { printf "%-30s %7.1f us a move %7d moves a second\n", label, ticks / hertz / moves * 1e6, moves / (end - start) }' games.pgn
}

measure "Ethereal, depth 1" ethereal-chess depth=1 512
measure "Stockfish, 2000 nodes" stockfish nodes=2000 64
measure "Stockfish, 0.2+0.002 s" stockfish tc=0.2+0.002 16 -each timemargin=1000
if [[ -z ${1-} ]]; then
    measure "Ethereal, depth 1, recorded" ethereal-chess depth=1 512 -record run.ndjson
    measure "Stockfish, 2000 nodes, recorded" stockfish nodes=2000 64 -record run.ndjson
    measure "Crazyhouse, depth 1" fairy-stockfish depth=1 16 -variant crazyhouse
    measure "Crazyhouse, depth 1, recorded" fairy-stockfish depth=1 16 -variant crazyhouse -record run.ndjson
fi
