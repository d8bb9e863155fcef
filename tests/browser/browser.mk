# The page's tests and linters. Their npm packages go under out/node.

NODE_TOOLS := out/node/node_modules/.package-lock.json
NODE_RUN := NODE_PATH=$(abspath out/node/node_modules) PATH="$(abspath out/node/node_modules/.bin):$$PATH"

.PHONY: browser-toolchain browser-if-possible browser bench-page lint-page

$(NODE_TOOLS): tests/browser/package.json tests/browser/package-lock.json
	@src/tools/setup.sh node
	@mkdir -p out/node
	@cp $^ out/node
	@cd out/node && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts

browser-toolchain:
	@src/tools/setup.sh page browser
	@$(MAKE) $(NODE_TOOLS) $(WASM)/libraries/libraries.a
	@command -v "$${CHROMIUM:-chromium}" >/dev/null

browser-if-possible:
	@if $(MAKE) browser-toolchain; then $(MAKE) browser; else \
	    echo "SKIPPED the browser tests: the page's toolchain could not be installed here (see above)." >&2; \
	    [ -z "$$CI" ]; fi

browser: page $(PROGRAM) $(NODE_TOOLS)
	@GAMEXAM=$(abspath $(PROGRAM)) $(NODE_RUN) node --test $(or $(BROWSER_TESTS),tests/browser/*.test.js)

bench-page: page $(PROGRAM) $(NODE_TOOLS)
	@GAMEXAM=$(abspath $(PROGRAM)) $(NODE_RUN) node tests/bench/page.js

lint-page: $(NODE_TOOLS)
	@echo "eslint" && $(NODE_RUN) eslint --config tests/browser/eslint.config.js templates tests/browser tests/bench src/tools
	@echo "tsc" && for config in templates/*/tsconfig.json; do $(NODE_RUN) tsc --checkJs -p $$config || exit 1; done
