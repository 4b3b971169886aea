#!/usr/bin/env bash
# Plays a sharded match on a Slurm of one node, requeues a task in mid-run, and compares with an unsharded run.
# The cluster lives in a temporary folder and listens on loopback. It needs root, and takes half a minute.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
source installer/common.sh

((EUID == 0)) || die "Slurm's node daemon needs root."
install_missing build test cluster
configure release
build shoal-cli
build shoal-match

folder=$(mktemp -d)
chmod 755 "$folder"
cd "$folder"
daemons=()
clean_up() {
    scancel --user=root --partition=test 2>/dev/null || true
    kill "${daemons[@]}" 2>/dev/null || true
    wait
    rm -rf "$folder"
}
trap clean_up EXIT

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 300))
    until "${@:2}" 2>/dev/null; do
        ((SECONDS < deadline)) || die "$1 did not happen. $(tail -n 5 ./*.log ./*.out)"
        sleep 0.2
    done
}

start_cluster() {
    export SLURM_CONF=$folder/slurm.conf PATH=$root/build/bin:$PATH:/usr/sbin
    mkdir state spool
    cat >"$SLURM_CONF" <<END
ClusterName=shoal
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$folder/munge.socket,cred_expire=5
SlurmUser=root
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=3
PartitionName=test Nodes=node Default=YES
END
    mungekey --create --keyfile=munge.key
    munged --foreground --force --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
        --pid-file="$folder/munged.pid" --seed-file="$folder/munged.seed" &>munged.log &
    daemons+=($!)
    await "munged's start" test -S munge.socket
    slurmctld -D &>slurmctld.log &
    daemons+=($!)
    slurmd -D -N node &>slurmd.log &
    daemons+=($!)
    await "the node's start" is_node_idle
}

is_node_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }
is_queue_empty() { [[ -z $(squeue --noheader) ]]; }
has_games() { (($(grep -c '^\[Result' "$1") >= 2)); }

for file in a b c d e f g h; do
    printf '1. %s3 *\n\n' "$file"
done >book.pgn
flags=(-engine cmd=ethereal-chess name=A depth=4 -engine cmd=ethereal-chess name=B depth=3
    -engine cmd=stockfish name=C depth=2 -openings file=book.pgn order=random -srand 1 -rounds 8)

start_cluster
job=$(sbatch --parsable --array=1-3 "$root/installer/slurm-match.sh" "${flags[@]}" -wait 300)
await "shard 2's second game" has_games "shoal-$job/2.pgn"
scontrol requeue "${job}_2"
await "the end of the job" is_queue_empty

shoal-match "${flags[@]}" -record whole.ndjson >/dev/null
grep -q '^Resuming after' "slurm-${job}_2.out" || die "the requeued task did not resume."
diff <(shoal-cli report whole.ndjson --format csv) <(shoal-cli report "shoal-$job"/*.ndjson --format csv) ||
    die "the shards' standings are not those of one run."
games=$(cat "shoal-$job"/*.pgn | grep -c '^\[Result')
((games == 48)) || die "the shards' PGN files hold $games games, not 48."
echo "Three shards, one of them requeued, gave the 48 games and the standings of one run."
