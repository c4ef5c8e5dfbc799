"""under_wine.py TEST... runs command-line tests, and skips those that need Unix."""

import sys
import unittest
from fnmatch import fnmatch

# The reason, and the tests that it holds for. The tests themselves run on Linux's Python.
NEED_UNIX = {
    "Wine gives no pipes to an engine that is a Unix program": [
        "*.test_against_rhino",
        "*.test_what_a*_engine_is_sent",
        "*.test_a_failing_engine_forfeits_is_named_and_is_restarted",
        "*.test_a_hanging_engine_loses_on_time",
        "*.test_a_silent_engine_forfeits",
        "*.test_resigning_is_a_loss_but_no_forfeit",
        "*.test_sprt_ends_the_match",
        "*.test_an_interrupt_keeps_the_finished_games",
        "*.test_a_merged_match_counts_forfeits",
        "*.test_a_match_gives_the_games_and_summary_of_one_process",
        "*.test_release_1_json_keys",
        "*.test_an_engines_warnings_are_shown_once",
        "*.test_an_engine_that_needs_a_depth_ends_the_match_at_once",
        "*.test_only_kaeshi_is_told_fractions_of_a_second",
        "*.test_a_match_of_forfeits_says_so_first_and_has_no_rating",
        "*.test_forfeits_give_an_sprt_no_verdict",
        "*.test_forfeits_in_half_of_the_games_still_give_a_rating",
        "*.test_forfeits_give_no_rating",
        "*.test_losing_every_game_gives_only_a_ceiling",
    ],
    "it needs Unix's signals or terminals": [
        "test_solve.InterruptTest.*",
        "*.test_ctrl_c_keeps_what_was_found",
        "*.test_the_coloured_board_reads_back_with_or_without_its_colours",
        "*.test_a_terminal_gets_colour_unless_it_asks_for_none",
        "*.test_the_top_level_shows_progress_and_ctrl_c_means_move_now",
        "*.test_host_warns_and_a_signal_ends_it_cleanly",
        "*.test_saves_are_finished_before_the_server_ends",
        "*.test_a_search_that_is_cut_short_is_not_saved_and_a_shard_runs_only_once",
        "*.test_a_closed_pipe_ends_quietly",
    ],
    "it needs Unix's limits on a process": [
        "*.test_a_full_disk_or_a_death_in_mid_write_is_rolled_back",
        "*.test_a_failure_or_a_death_at_any_point_changes_nothing",
        "*.test_large_messages_behind_a_solve_do_not_end_the_server",
        "*.test_running_out_of_memory_fails_one_request",
        "*.test_a_game_at_the_top_level_has_one_engine",
        "*.test_a_write_that_fails_halfway_leaves_the_file_whole",
    ],
    "it needs Unix's users, modes, links or devices": [
        "*.test_a_file_of_the_same_kind_is_written_through_links_and_keeps_its_mode",
        "*.test_a_dangling_link_gets_its_file",
        "*.test_another_users_file_is_refused",
        "*.test_a_read_only_folder_is_refused",
        "*.test_an_archive_in_a_read_only_folder_can_be_read",
        "*.test_devices_and_pipes_are_written_to",
        "*.test_a_named_pipe_is_written_to",
        "*.test_standard_output_in_a_file_keeps_both_texts",
        "*.test_a_file_without_a_name_is_written_to",
        "*.test_a_failed_graph_does_not_cost_the_annotations",
        "*.test_a_closed_standard_output_spoils_no_file",
    ],
    "Wine cannot tell which file Unix has opened for it": ["*.test_standard_output_may_not_be_*"],
    "it is about Linux's programs or folders": [
        "*.test_the_archive_is_one_file_in_the_data_folder",
        "test_install.*",
        "test_release_libraries.*",
        "test_shards.MpirunTest.*",
        "*.test_it_runs_on_a_baseline_x86_64",
        "*.test_the_browser_is_given_the_address",
    ],
}


def cases(suite):
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


def main(names):
    suite = unittest.defaultTestLoader.loadTestsFromNames(names)
    for case in cases(suite):
        for reason, patterns in NEED_UNIX.items():
            if any(fnmatch(case.id(), pattern) for pattern in patterns):
                setattr(case, case.id().rpartition(".")[2], unittest.skip(reason)(lambda: None))
                if any(fnmatch(case.id().rpartition(".")[0] + ".", name) for name in patterns):
                    # The whole class is skipped, and so its set-up must be too.
                    unittest.skip(reason)(type(case))
    return not unittest.TextTestRunner(verbosity=2).run(suite).wasSuccessful()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
