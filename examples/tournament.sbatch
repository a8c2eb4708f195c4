#!/bin/sh
# One shard of a tournament for each task of a Slurm job array:
#   sbatch --array=1-8 examples/tournament.sbatch shards ataxx entries --seed 7
#   botcade report shards/* --out results
# Submitting it again resumes the shards that are unfinished. To resume only some, name them:
#   sbatch --array=3,5 examples/tournament.sbatch shards ataxx entries --seed 7
#SBATCH --job-name=botcade
#SBATCH --cpus-per-task=1
out=$1
shift

# An array of a few shards does not tell how many there are, so ask a shard that has begun.
shards=$SHARDS
for plan in "$out"/*/tournament.json; do
	if [ -z "$shards" ] && [ -f "$plan" ]; then
		shards=$(sed -n 's/^  "shards": \([0-9]*\).*/\1/p' "$plan")
	fi
done
if [ -z "$shards" ]; then
	shards=$SLURM_ARRAY_TASK_MAX
	if [ "${SLURM_ARRAY_TASK_COUNT:-$shards}" != "$shards" ]; then
		echo "No shard has begun in $out. Submit all N of them with --array=1-N, or set SHARDS=N." >&2
		exit 2
	fi
fi
exec botcade tournament "$@" --jobs 1 --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out/$SLURM_ARRAY_TASK_ID"
