# Which way to solve the 8-puzzle? Each of these solvers returns the first path.
version: 1
name: The 8-puzzle
suites: [eight-sample]
check: [quick]
solvers:
  - table
  - bidir
  - solver: astar
    sweep: {heuristic: [manhattan, linear-conflict]}
  - idastar
repetitions: 3
time-limit: 10s
memory-limit: 512m
