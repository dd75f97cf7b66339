# How much does each heuristic save IDA*? The order ulrd gives the node counts of the literature.
# The first run builds pdb-78, which takes 783 MB in the table cache.
version: 1
name: Heuristics on Korf's 100
suites: [korf100]
solvers:
  - solver: idastar
    sweep:
      heuristic: [manhattan, linear-conflict, walking-distance, pdb-555, pdb-663, pdb-78]
order: ulrd
repetitions: 1
time-limit: 5m
memory-limit: 4g
slurm:
  tasks: 20
  time: 4h
