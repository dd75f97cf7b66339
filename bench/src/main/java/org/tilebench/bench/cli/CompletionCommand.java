package org.tilebench.bench.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print the tab-completion script for Bash and Zsh.",
    footer = {"%nExample:", "  source <(tilebench completion)"})
final class CompletionCommand implements Runnable {
  @Override
  public void run() {
    System.out.print(AutoComplete.bash("tilebench", Main.commandLine()));
  }
}
