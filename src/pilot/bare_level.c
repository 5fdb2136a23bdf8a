#include "pilot/bare_level.h"

#include "content/track.h"

#include <string.h>

#define AWAITED_STOP_SECONDS 8.0

/* A solid actor that can be neither moved nor destroyed is rock, in the cells whose centres it covers. */
static void add_wall(Level *bare, const Placement *placement) {
    const Kind *kind = &bare->kinds[placement->kind];
    if (!kind_is_solid(kind) || !kind->enemy.armoured || kind->then != NONE || kind_waits(kind) ||
        wait_is_set(kind->until) || kind->movement.move != MOVE_STILL || kind->movement.path != NONE ||
        kind->movement.sway != 0 || kind->movement.stay_seconds > 0 ||
        (kind->hitbox.shapes.count == 0 && !kind->hitbox.masks))
        return;
    Body body = kind_body(kind, placement->at, 0, placement->hanging);
    Shape point = shape_point(vec2(0, 0));
    Compound centre = compound_of(&point, 1);
    CellRange range = grid_core_cells(&bare->grid, body_bounds(body));
    for (int row = int_max(range.first_row, 0); row <= int_min(range.last_row, bare->grid.rows - 1); row++)
        for (int column = int_max(range.first_column, 0);
             column <= int_min(range.last_column, bare->grid.columns - 1); column++)
            if (body_overlap((Body){.compound = &centre, .at = level_cell_centre(bare, column, row)}, body))
                ((uint8_t *)bare->grid.cells)[row * bare->grid.columns + column] = CELL_ROCK;
}

/* Gives a bit for each door that some cue opens. */
static uint64_t open_doors(BareLevel *bare, const Level *level) {
    uint64_t opened = 0;
    for (int i = 0; i < level->placement_count; i++) {
        const Kind *kind = &level->kinds[level->placements[i].kind];
        int door = kind->role == ROLE_CUE && kind->cue.opens != NONE
                       ? level->kinds[kind->cue.opens].field.door
                       : NONE;
        if (door != NONE) opened |= UINT64_C(1) << door;
    }
    for (int i = 0; i < level->door_count; i++) {
        bare->level.kinds[level->doors[i].kind].field.is_shut = !level->doors[i].can_open;
        bare->trusts_doors |= level->doors[i].can_open && opened >> i & 1;
    }
    return opened;
}

static void doubt(Doubt *doubt, const Placement *placement, const char *cause) {
    if (!doubt->cause) *doubt = (Doubt){cause, placement->place};
}

/* One that waits for a signal is set off at its column, which is the soonest that it could be. */
static Kind bare_cue(BareLevel *bare, const Level *level, const Placement *placement, uint64_t opened) {
    const Kind *kind = &level->kinds[placement->kind];
    const CueKind *cue = &kind->cue;
    Kind plain = {.role = ROLE_CUE,
                  .until.seconds = kind->until.seconds,
                  .every.seconds = kind->every.seconds,
                  .cue = {.hint = "",
                          .delay_seconds = cue->delay_seconds,
                          .scroll_speed = cue->scroll_speed,
                          .heading = cue->heading,
                          .opens = NONE,
                          .closes = NONE,
                          .backdrops = {{NONE}},
                          .music = NONE}};
    int door = cue->closes == NONE ? NONE : level->kinds[cue->closes].field.door;
    if (door != NONE && level->doors[door].can_open && !(opened >> door & 1)) {
        plain.cue.closes = cue->closes;
        doubt(&bare->about_door, placement,
              "this cue shuts a door for good, and the way that was found is not through it by then");
    }
    bool has_signal = kind->after.signal || kind->every.signal || kind->until.signal;
    if (cue->scroll_speed == 0 && track_has_leg_for(kind)) {
        if (kind->until.seconds == 0) plain.until.seconds = AWAITED_STOP_SECONDS;
    } else if (cue->scroll_speed > 0 && kind_is_detour(kind) && has_signal) {
        doubt(&bare->about_course, placement,
              "where this cue takes the view hangs on when a signal comes. To prove it, stop the view "
              "until the signal, and put a cue that waits for nothing after that one, at the same column");
    } else if (cue->scroll_speed == 0 || (cue->scroll_speed > 0 && has_signal)) {
        if (cue->scroll_speed == 0) plain.cue.scroll_speed = -1;
        doubt(&bare->about_blocking, placement,
              "no way was found, but there may be one, since this cue changes the scroll at a time that is "
              "not known");
    }
    return plain;
}

static void *copy_of(Arena *arena, const void *items, int count, size_t size) {
    return count > 0 ? memcpy(arena_alloc(arena, (size_t)count, size), items, (size_t)count * size) : NULL;
}

BareLevel bare_level_of(Arena *arena, const Level *level) {
    BareLevel bare = {.level = *level};
    Level *plain = &bare.level;
    plain->grid = level_lasting_rock(arena, level);
    plain->kinds = copy_of(arena, level->kinds, level->kind_count, sizeof(Kind));
    plain->legs = copy_of(arena, level->legs, level->leg_count, sizeof(Leg));
    plain->kinds[level->ship].parts.count = 0;
    plain->kinds[level->ship].ship.serves = NONE;
    plain->placements = NULL;
    plain->placement_count = plain->patch_count = plain->checkpoint_count = 0;
    plain->actor_capacity = plain->bullet_capacity = 1;
    uint64_t opened = open_doors(&bare, level);
    for (int i = 0, leg = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        add_wall(plain, placement);
        if (level->kinds[placement->kind].role != ROLE_CUE) continue;
        if (leg < level->leg_count && level->legs[leg].placement == i)
            plain->legs[leg++].placement = plain->placement_count;
        plain->kinds[placement->kind] = bare_cue(&bare, level, placement, opened);
        *ARENA_APPEND(arena, plain->placements, plain->placement_count) = *placement;
    }
    return bare;
}
