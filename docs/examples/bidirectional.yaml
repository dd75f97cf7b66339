# Does searching from both ends beat A*? Each of these solvers returns a shortest path.
version: 1
name: Bidirectional search against A*
# Twenty of the easiest, which fit a laptop. For the hardest, these searches need tens of gigabytes.
suites: ["korf100:9,12,13,19,30,31,42,45,47,48,55,61,73,74,79,85,86,90,94,97"]
solvers: ["astar:ties=any", mm, nbs, bae]
repetitions: 3
time-limit: 60s
memory-limit: 2g
