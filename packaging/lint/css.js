/* eslint-env node */
"use strict";

// Checks the syntax of style sheets, and each value against its property's grammar.
const fs = require("fs");
const csstree = require("css-tree");

for (const path of process.argv.slice(2)) {
    const report = (line, message) => {
        console.error(`${path}:${line}: ${message}`);
        process.exitCode = 1;
    };
    const sheet = csstree.parse(fs.readFileSync(path, "utf8"), {
        positions: true,
        onParseError: (error) => report(error.line, error.message),
    });
    csstree.walk(sheet, {
        visit: "Declaration",
        enter(declaration) {
            // A variable's value is known only in the browser.
            const {error} = csstree.generate(declaration).includes("--")
                ? {}
                : csstree.lexer.matchDeclaration(declaration);
            if (error) {
                report(declaration.loc.start.line, error.message);
            }
        },
    });
}
