#!/bin/sh
# One shard of a census for each task of a Slurm job array:
#
#   sbatch --array=0-999 scripts/census.sbatch 1000 '-c 11' shards [POSITION...]
#   nimlab merge shards
#
# Submit it again after a failure: finished shards are skipped. Tables take half of the memory, so `sbatch --mem=2G`
# gives unknown graphs more room. NIMLAB names the program if it is not on the PATH.
#SBATCH --job-name=nimlab-census
#SBATCH --cpus-per-task=1
#SBATCH --mem=256M
#SBATCH --requeue
set -eu

if [ "$#" -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
  echo "usage: sbatch --array=0-LAST $0 SHARDS GENG_ARGUMENTS FOLDER [POSITION...]" >&2
  exit 2
fi
# The number of shards is given, not taken from the array, so that a part of the array can run by itself.
shards=$1 geng=$2 folder=$3
shift 3
cpus=${SLURM_CPUS_PER_TASK:-1}
megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * cpus))}
# To Slurm, --mem=0 is all that the node has. nimlab then finds the amount by itself.
memory=
if [ "$megabytes" -gt 0 ]; then memory=--memory=$((megabytes * 512))KB; fi
exec "${NIMLAB:-nimlab}" census --geng "$geng" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder" \
  --threads "$cpus" ${memory:+"$memory"} -- "$@"
