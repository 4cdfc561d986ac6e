from forwardtest.cli import main

main()
