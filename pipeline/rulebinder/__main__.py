from rulebinder.cli.app import main

main()
