# make lint checks the layout and runs the linters; make format mends the layout.

C_FILES = $(shell find src tests -name '*.[ch]')
SHELL_FILES = .ci/run $(shell find src tests -name '*.sh' -o -name '*.bash')

.PHONY: lint lint-c lint-scripts format

lint:
	@src/tools/setup.sh build test lint
	@$(MAKE) lint-c lint-scripts lint-page

lint-c:
	@echo "clang-format" && clang-format --dry-run --Werror $(C_FILES)
	@echo "clang-tidy" && printf '%s\n' $(filter %.c,$(C_FILES)) | \
	    xargs -P $(CORES) -I FILE clang-tidy --quiet FILE -- $(LANGUAGE_FLAGS) -Itests -fno-caret-diagnostics
	@echo "cppcheck" && cppcheck --quiet --std=c11 --enable=warning,style,performance,portability \
	    --inline-suppr --suppress-xml=src/tools/cppcheck.xml --error-exitcode=1 -DGAMEXAM_VERSION='"0"' \
	    --include=/usr/include/cjson/cJSON.h -Isrc src

lint-scripts:
	@echo "shellcheck" && shellcheck $(SHELL_FILES)
	@echo "flake8" && $(PYTHON) -m flake8 src tests

format:
	clang-format -i $(C_FILES)
