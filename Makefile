# Builds, tests and installs gamexam. Everything that is made lands under out/.

VERSION := 1.0.0
# BUILD picks a separate tree, as in: make BUILD=out/asan SANITIZE=1 unit
BUILD ?= out
PYTHON ?= /usr/bin/python3
CFLAGS ?= -O2 -g
MAKEFLAGS += --no-builtin-rules --no-print-directory
CORES := $(shell getconf _NPROCESSORS_ONLN)
JOBS := -j$(CORES)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla
# Newer Clang counts an enum constant beside a double as a conversion, though in C it is a plain int.
WARNINGS += -Wno-enum-float-conversion
LANGUAGE_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -DGAMEXAM_VERSION='"$(VERSION)"' -Isrc
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) $(if $(WERROR),-Werror) $(SANITIZERS) -pthread $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(SANITIZERS) -pthread $(CFLAGS) $(LDFLAGS)
LIBRARIES := -lhpdf -lxlsxwriter -lcjson -lzip -lexpat -lcsv -lutf8proc -lz -lm

PROGRAM := $(BUILD)/bin/gamexam
CORE := $(BUILD)/lib/libgamexam.a
CORE_SOURCES := $(sort $(filter-out src/cli/% src/web/%,$(wildcard src/*/*.c src/*/*/*.c)))
CLI_SOURCES := $(wildcard src/cli/*.c)
ASSETS := $(sort $(filter-out %/tsconfig.json,$(wildcard templates/ru/* templates/en/* templates/homework/* templates/widgets/* \
    tasks/*.json tasks/*/*.json)))
UNIT_SOURCES := $(wildcard tests/unit/test_*.c)
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
UNIT_TESTS := $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/tests/%)
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

.PHONY: all program programs demo test unit e2e clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all:
	@src/tools/setup.sh build
	@$(MAKE) $(JOBS) program

program: $(PROGRAM)
	@:

programs: $(PROGRAM) $(UNIT_TESTS)
	@:

$(PROGRAM): $(call objects,$(CLI_SOURCES)) $(CORE)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARIES)

# `q` keeps members that share a base name, such as stones/rules.o and sim/rules.o.
$(CORE): $(call objects,$(CORE_SOURCES)) $(BUILD)/obj/assets.o
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC   $<"
	@$(COMPILE) $(if $(filter tests/%,$<),-Itests) -MMD -MP -c -o $@ $<

# The list changes only when an asset comes or goes, so that a removed file also leaves the program.
$(BUILD)/gen/assets.list: FORCE
	@mkdir -p $(@D)
	@echo $(ASSETS) | cmp -s - $@ || echo $(ASSETS) >$@

$(BUILD)/gen/assets.c: $(ASSETS) $(BUILD)/gen/assets.list src/tools/embed.sh
	@src/tools/embed.sh $(ASSETS) >$@

$(BUILD)/obj/assets.o: $(BUILD)/gen/assets.c
	@mkdir -p $(@D)
	@$(COMPILE) -c -o $@ $<

$(BUILD)/lib/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(BUILD)/lib/libsupport.a $(CORE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARIES) -lcmocka

demo: all
	@src/tools/demo.sh $(PROGRAM) out/demo

test:
	@src/tools/setup.sh build test
	@$(MAKE) $(JOBS) programs
	@$(MAKE) unit e2e browser-if-possible

unit: $(UNIT_TESTS)
	@failed=0; for test in $^; do $$test || failed=1; done; exit $$failed

e2e: $(PROGRAM)
	@GAMEXAM=$(abspath $(PROGRAM)) $(PYTHON) -B -m unittest discover -s tests/e2e

clean:
	find out -mindepth 1 -maxdepth 1 ! -name .keep -exec rm -rf {} +

-include $(wildcard src/tools/*.mk tests/*/*.mk)
-include $(patsubst %.o,%.d,$(call objects,$(CORE_SOURCES) $(CLI_SOURCES) $(UNIT_SOURCES) $(SUPPORT_SOURCES)))
