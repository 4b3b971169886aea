#!/usr/bin/env bash
#SBATCH --job-name=shoal-match
#SBATCH --requeue
#SBATCH --open-mode=append
#
# sbatch --array=1-8 --cpus-per-task=16 slurm-match.sh FLAG...
#
# Each task plays one shard, into the folder shoal-JOB, and a requeued task resumes. The flags are those of shoal-match,
# and override the ones below. SHOAL_MATCH names the program if it is not on the PATH.
set -euo pipefail

program=${SHOAL_MATCH:-shoal-match}
job=${SLURM_ARRAY_JOB_ID:?submit this as a job array: sbatch --array=1-N}
shards=$((SLURM_ARRAY_TASK_MAX - SLURM_ARRAY_TASK_MIN + 1))
shard=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))
if ((shards != SLURM_ARRAY_TASK_COUNT)); then
    echo "error: the array has gaps, so some games would not be played." >&2
    exit 1
fi

files=shoal-$job/$shard
mkdir -p "shoal-$job"
if grep -qs '"resume":' "$files.ndjson"; then
    exec "$program" -resume "$files.ndjson"
fi
# The job's number makes all shards shuffle alike, and tells a hub that this is a new run.
exec "$program" -concurrency "${SLURM_CPUS_PER_TASK:-1}" -srand "$job" -event "Slurm job $job" \
    -pgnout "file=$files.pgn" "$@" -shard "$shard/$shards" -record "$files.ndjson"
