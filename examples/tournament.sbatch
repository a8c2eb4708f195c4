#!/bin/sh
# One shard of a tournament for each task of a Slurm job array:
#   sbatch --array=1-8 examples/tournament.sbatch shards ataxx entries --seed 7
#   botcade report shards/* --out results
# Submitting it again resumes the shards that are unfinished.
#SBATCH --job-name=botcade
#SBATCH --cpus-per-task=1
out=$1
shift
exec botcade tournament "$@" --jobs 1 --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_MAX" --out "$out/$SLURM_ARRAY_TASK_ID"
