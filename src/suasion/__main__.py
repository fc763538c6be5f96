from suasion.cli import main

main()
