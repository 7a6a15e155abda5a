/** Makes the checkout ready, then becomes the `fizzbox` command. */
import "./prepare.js";

// npm starts a script in the project's root, but a file's name was typed where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli/main.js", import.meta.url).href);
