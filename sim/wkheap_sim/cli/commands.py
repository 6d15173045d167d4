"""Each command: turn options into arguments, call the Python function, and show what it returns."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

import wkheap_sim as api
from wkheap_sim.cli import arguments, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.files import names_path
from wkheap_sim.reports import text
from wkheap_sim.reports.analysis_tables import analysis_summary
from wkheap_sim.reports.folder import prepare_folder
from wkheap_sim.reports.image import image_summary
from wkheap_sim.reports.lacking import check_summary
from wkheap_sim.reports.page_store import bitstream_summary, replay_summary
from wkheap_sim.reports.paper_tables import paper_source, paper_tables
from wkheap_sim.reports.remote import remote_summary
from wkheap_sim.sizes import format_size, parse_sizes

Command = Callable[[Namespace, Console], int]


def run(options: Namespace, console: Console) -> int:
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app)
    outputs.prepare(options, console, [app])
    result = api.run(
        app,
        config,
        backend=options.backend,
        simulator=options.simulator,
        waves=options.waves,
        wave_cycles=options.wave_cycles,
        trace=options.trace,
        screenshot=options.screenshot,
        snapshot=options.snapshot,
        stdin=console.program_stdin(),
        stdout=console.program_stdout(),
        stderr=console.program_stderr(),
        progress=console.progress,
    )
    outputs.write_json(result.to_dict(), options, console)
    if not options.quiet:
        console.aside(text.run_summary(result))
    return result.exit_status


def compare(options: Namespace, console: Console) -> int:
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app, memory="compressed")
    outputs.prepare(options, console, [app])
    result = api.compare(
        app,
        config,
        min_heap=options.min_heap,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        progress=console.progress,
    )
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure([result.flat, result.compressed], console)
    outputs.show_table(text.comparison_summary(result), options, console)
    return result.exit_status


def sweep(options: Namespace, console: Console) -> int:
    apps = [each for app in options.apps for each in arguments.all_apps(app, options)]
    heaps = [size for sizes in options.heaps for size in parse_sizes(sizes)]
    config = arguments.config(options, memory="compressed", heap_bytes=max(heaps))
    prepare_folder(Path(options.out))
    outputs.prepare(options, console, apps)
    result = api.sweep(
        apps,
        heaps,
        config,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        progress=console.progress,
    )
    api.write_sweep(result, options.out)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure([point.result for point in result.points if point.result], console)
    outputs.show_table(text.sweep_summary(result), options, console)
    if not options.quiet:
        console.note(outputs.wrote(options.out))
    return result.exit_status


def paper(options: Namespace, console: Console) -> int:
    apps = [each for app in options.apps for each in arguments.all_apps(app, options)]
    launch = (options.midlet, options.scenario, options.seconds, options.seed, options.main, options.args)
    if not apps and any(launch):
        raise api.InputError("name the programs that --midlet, --scenario and the like are for")
    settings = arguments.settings(options)
    settings["memory"] = "compressed"
    config, heap_bytes = api.Config(**settings), settings.get("heap_bytes")
    prepare_folder(Path(options.out))
    outputs.prepare(options, console, apps)
    result = api.paper(
        apps, config, heap_bytes=heap_bytes, simulator=options.simulator, progress=console.progress
    )
    api.write_paper(result, options.out)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure(
        [run for row in result.rows for run in (row.comparison.flat, row.comparison.compressed)], console
    )
    outputs.show_table("\n\n".join([paper_source(result), *map(str, paper_tables(result))]), options, console)
    if not options.quiet:
        console.note(outputs.wrote(options.out))
    return result.exit_status


def remote(options: Namespace, console: Console) -> int:
    config = arguments.config(options, memory="compressed")
    outputs.prepare(options, console, [])
    result = api.compare_remote(
        config,
        products=options.products,
        min_heap=options.min_heap,
        backend=options.backend,
        simulator=options.simulator,
        progress=console.progress,
    )
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure(result.runs, console)
    outputs.show_table(remote_summary(result), options, console)
    return result.exit_status


def image(options: Namespace, console: Console) -> int:
    console.quiet = options.quiet
    outputs.check(options, [options.file])
    result = api.image(
        options.file, options.image, dump=options.dump, partial=options.partial, progress=console.progress
    )
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(image_summary(result), options, console)
    return 0


def analyze(options: Namespace, console: Console) -> int:
    console.quiet = options.quiet
    if options.out:
        prepare_folder(Path(options.out))
    outputs.check(options, [options.file, names_path(Path(options.file))])
    result = api.analyze(
        options.file,
        options.codecs,
        options.page_sizes,
        backend=options.backend,
        simulator=options.simulator,
        sample=options.sample,
        dump=options.dump,
        partial=options.partial,
        progress=console.progress,
    )
    if options.out:
        api.write_analysis(result, options.out)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(analysis_summary(result), options, console)
    if options.out and not options.quiet:
        console.note(outputs.wrote(options.out))
    return 0


def verilog(options: Namespace, console: Console) -> int:
    # The cores do not depend on the budget, so no page size may be refused for want of one.
    config = arguments.config(options, memory="flat")
    console.result("\n".join(map(str, api.export_verilog(options.out, config, name=options.name))))
    return 0


def replay(options: Namespace, console: Console) -> int:
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app, memory="compressed")
    outputs.prepare(options, console, [app])
    result = api.replay(app, config, simulator=options.simulator, commands=options.commands)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(replay_summary(result), options, console)
    return result.exit_status


def bitstream(options: Namespace, console: Console) -> int:
    config = arguments.config(options, memory="flat")
    result = api.build_bitstream(
        options.out, config, app=options.app, fpga=options.fpga, simulator=options.simulator
    )
    console.result(bitstream_summary(result))
    return 0


def sim(options: Namespace, console: Console) -> int:
    result = api.self_test(
        options.out, codec=options.codec, simulator=options.simulator, progress=console.progress
    )
    for comparison in result.comparisons:
        console.result(f"\n{text.comparison_summary(comparison)}")
    rows = [["ok" if check.passed else "FAILED", check.name, check.detail] for check in result.checks]
    console.result(
        "\n".join([f"\nRTL on {result.simulator}", text.table(rows, left_columns=3), *result.notes])
    )
    failed = sum(not check.passed for check in result.checks)
    console.result(f"Waveforms are in {options.out}\nsim: {len(rows) - failed} passed, {failed} failed")
    return int(not result.passed)


def workloads(options: Namespace, console: Console) -> int:
    rows = [
        [
            name,
            format_size(each.heap_bytes),
            each.summary + ("" if each.available() else " (jar not installed)"),
        ]
        for name, each in api.WORKLOADS.items()
    ]
    console.result(text.table([["name", "default heap", "what it does"], *rows], left_columns=3))
    return 0


def check(options: Namespace, console: Console) -> int:
    result = api.check(options.app, class_path=arguments.class_path(options))
    outputs.check(options, [result.app, *result.class_path])
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(check_summary(result), options, console)
    return result.exit_status


def classpath(options: Namespace, console: Console) -> int:
    console.result(str(api.class_library()))
    return 0
