/* No work is lost: saving, asking before leaving, recovering after a kill, and sharing the file with a text
 * editor. */
#include "screens/editor/parts.h"

#define LOOK_SECONDS 0.1
#define KEEP_AFTER_SECONDS 0.5

typedef enum {
    ANSWER_SAVE,
    ANSWER_DISCARD,
    ANSWER_RESTORE,
    ANSWER_FORGET,
    ANSWER_MINE,
    ANSWER_THEIRS
} Answer;

static void take_theirs(Workpiece *work, Bytes theirs) {
    workpiece_take(work, theirs);
    workpiece_acknowledge(work, theirs);
}

/* True if it has had to ask. */
static bool look_for_rival(Editor *editor, Shell *shell) {
    Workpiece *work = &editor->work;
    Arena scratch = {0};
    Bytes theirs;
    bool has_rival = workpiece_has_rival(work, &scratch, &theirs);
    bool asks = has_rival && work->is_dirty;
    if (asks) {
        prompt_open(&editor->prompt, shell, "Both have changed",
                    "Another program has changed %s, and you have changes here too. Whichever you choose, "
                    "undoing brings back the other.",
                    path_name(work->path));
        prompt_add(&editor->prompt, shell, ANSWER_MINE, "Keep mine");
        prompt_add(&editor->prompt, shell, ANSWER_THEIRS, "Take the file's");
    } else if (has_rival) {
        take_theirs(work, theirs);
        editor_select(editor, (Thing){0});
        shell_announce(shell, "Reloaded");
    }
    /* Its actors and pictures are only ever changed elsewhere. */
    const Content *latest = work->broken ? work->broken : work->content;
    if (latest && file_set_glance(&latest->files, editor->looks++)) workpiece_load(work);
    arena_free(&scratch);
    return asks;
}

bool keeping_save(Editor *editor, Shell *shell) {
    if (look_for_rival(editor, shell)) return false;
    Arena scratch = {0};
    Diagnostics diagnostics = {.arena = &scratch};
    bool was_borrowed = editor->work.is_borrowed;
    bool is_saved = workpiece_save(&editor->work, &diagnostics);
    if (is_saved) {
        shell_announce(shell, was_borrowed ? "Saved as your own copy, on the Mods page" : "Saved");
    } else {
        prompt_open(&editor->prompt, shell, "Not saved",
                    "The file is as it was, and your work is still here. The editor %s.",
                    diagnostics_first_error(&diagnostics)->cause);
        prompt_add(&editor->prompt, shell, MENU_BACK, "Back");
        editor_keep_aside(editor, shell);
    }
    shell_sound(shell, is_saved ? MENU_SOUND_CHOOSE : MENU_SOUND_REFUSE);
    arena_free(&scratch);
    return is_saved;
}

void keeping_leave(Editor *editor, Shell *shell, Order how) {
    if (!editor->work.is_dirty) {
        editor->request = how;
        return;
    }
    editor->after_prompt = how;
    prompt_open(&editor->prompt, shell, "Save first?", "%s has changes that are not saved.",
                editor->work.content ? editor_level(editor)->name : path_name(editor->work.path));
    prompt_add(&editor->prompt, shell, ANSWER_SAVE, "Save");
    prompt_add(&editor->prompt, shell, ANSWER_DISCARD, "Throw them away");
    prompt_add(&editor->prompt, shell, MENU_BACK, "Go on editing");
}

void keeping_offer_recovery(Editor *editor, const Shell *shell) {
    Arena scratch = {0};
    if (workpiece_find_kept(&editor->work, &scratch, &(Bytes){0})) {
        prompt_open(
            &editor->prompt, shell, "Unsaved work",
            "The game was closed while this level had changes that were not saved. They have been kept.");
        prompt_add(&editor->prompt, shell, ANSWER_RESTORE, "Bring them back");
        prompt_add(&editor->prompt, shell, ANSWER_FORGET, "Throw them away");
    }
    editor->kept_revision = editor->work.text.revision;
    arena_free(&scratch);
}

void editor_keep_aside(Editor *editor, Shell *shell) {
    Workpiece *work = &editor->work;
    if (!editor_is_open(editor)) return;
    workpiece_commit(work);
    if (editor->kept_revision == work->text.revision) return;
    editor->kept_revision = work->text.revision;
    const char *problem = work->is_dirty ? workpiece_keep_aside(work) : NULL;
    if (!work->is_dirty) workpiece_forget_kept(work);
    if (problem && !editor->has_warned)
        shell_announce(shell, "Save often: unsaved work cannot be kept safe, since %s", problem);
    editor->has_warned |= problem != NULL;
}

void keeping_frame(Editor *editor, Shell *shell) {
    if (shell->time - editor->changed_at > KEEP_AFTER_SECONDS) editor_keep_aside(editor, shell);
    if (editor->prompt.is_open || editor->panel.is_typing || shell->time < editor->next_look) return;
    editor->next_look = shell->time + LOOK_SECONDS;
    look_for_rival(editor, shell);
}

/* Theirs is made a step either way, so that it is in the history. */
static void settle_rivalry(Editor *editor, Arena *scratch, bool keeps_mine) {
    Workpiece *work = &editor->work;
    Bytes theirs;
    Bytes mine = manuscript_bytes(&work->text, scratch);
    if (!workpiece_has_rival(work, scratch, &theirs)) return;
    take_theirs(work, theirs);
    if (keeps_mine) workpiece_take(work, mine);
    editor_select(editor, (Thing){0});
}

void keeping_answer(Editor *editor, Shell *shell, const SDL_Event *event) {
    Workpiece *work = &editor->work;
    bool is_about_recovery = editor->prompt.menu.items[0].id == ANSWER_RESTORE;
    int id = prompt_handle(&editor->prompt, shell, event);
    if (id == MENU_BACK && is_about_recovery) id = ANSWER_RESTORE;
    Arena scratch = {0};
    Bytes kept;
    if (id == ANSWER_RESTORE && workpiece_find_kept(work, &scratch, &kept)) workpiece_take(work, kept);
    if (id == ANSWER_MINE || id == ANSWER_THEIRS) settle_rivalry(editor, &scratch, id == ANSWER_MINE);
    if (id == ANSWER_FORGET || id == ANSWER_DISCARD) {
        workpiece_forget_kept(work);
        editor->kept_revision = work->text.revision;
    }
    if (id == ANSWER_DISCARD || (id == ANSWER_SAVE && keeping_save(editor, shell)))
        editor->request = editor->after_prompt;
    arena_free(&scratch);
}
