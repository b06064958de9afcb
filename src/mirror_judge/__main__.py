from mirror_judge.cli import main

main()
