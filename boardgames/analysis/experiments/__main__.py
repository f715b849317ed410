from boardgames.analysis.experiments import main

main()
