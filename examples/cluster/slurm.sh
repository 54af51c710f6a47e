#!/usr/bin/env bash
# Runs a sweep or a hunt as a Slurm job array, waits for it, and merges the shards. Start it in a folder that
# every node can see, with carrysim on the PATH. sbatch takes its partition, time limit and so on from the
# SBATCH_* variables; CPUS sets the cores of each shard.
#   slurm.sh 50 hunt scenarios/my_hunt.yaml --runs 1000000 --seed 7
set -euo pipefail

# On a node: one shard.
if [ "${1-}" = --shard-into ]; then
  folder=$2
  shift 2
  status=0
  carrysim "$@" --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" --jobs "${SLURM_CPUS_PER_TASK:-1}" --json \
    >"$folder/$SLURM_ARRAY_TASK_ID.json" || status=$?
  # Status 1 means that this shard found something, which the merge reports.
  exit $((status == 1 ? 0 : status))
fi

if [ "$#" -lt 3 ]; then
  echo "usage: $0 SHARDS sweep|hunt FILE [FLAG...]" >&2
  exit 2
fi
shards=$1
shift
folder=$(mktemp -d shards-XXXXXX)
echo "The shards and their logs go to $folder" >&2
sbatch --wait --job-name=carrysim --array="1-$shards" --cpus-per-task="${CPUS:-1}" --output="$folder/%a.log" \
  "$0" --shard-into "$folder" "$@" >&2 || echo "Some shards did not finish" >&2
exec carrysim merge "$folder"
