// What compile-source.ts puts in place of the two things that would take over the tests' own process.
// run-here.ts sets `commandHere` while it runs a command.

/** For signal-exit's. The task is run when the command ends. */
export const onExit = (task) => globalThis.commandHere?.exitTasks.push(task);

/** For the one in source/cli/process-terminal.ts. */
export const runOnProcessTerminal = (content) => globalThis.commandHere.show(content);
