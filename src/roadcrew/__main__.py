from roadcrew.cli import main

main()
