// validate-glb.js FILE...: runs Khronos's validator on each, and fails if it finds an error.
const fs = require("fs");
const validator = require("gltf-validator");

async function validateAll(paths) {
    for (const path of paths) {
        const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)), {maxIssues: 0});
        for (const issue of report.issues.messages.filter((each) => each.severity === 0).slice(0, 5)) {
            console.error(`${path}: ${issue.pointer}: ${issue.message}`);
            process.exitCode = 1;
        }
    }
    console.log(`Validated ${paths.length} GLB files.`);
}

validateAll(process.argv.slice(2));
