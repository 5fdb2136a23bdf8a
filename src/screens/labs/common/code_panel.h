/* Draws excerpts of code, as large as they fit, with their live values in columns at the right. */
#ifndef SCREENS_LABS_COMMON_CODE_PANEL_H
#define SCREENS_LABS_COMMON_CODE_PANEL_H

#include "screens/labs/common/excerpt.h"
#include "view/ui.h"

#define COLOUR_RIGHT COLOUR_GREEN
#define COLOUR_WRONG COLOUR_PINK
#define COLOUR_FAULTY COLOUR_ORANGE /* code that is sometimes wrong */

enum { CODE_PART_LIMIT = 4, CODE_COLUMN_LIMIT = 4, CODE_EXCERPT_LIMIT = 3 };

/* Excerpts from one file that are read as one. Any that are left over are NULL. */
typedef struct {
    const Excerpt *excerpts[CODE_EXCERPT_LIMIT];
} Code;

/* One way of doing the job. Where there are several, each has a tag at its left. */
typedef struct {
    Code code;
    const char *tag;
    bool is_faulty;
    Notes notes[CODE_COLUMN_LIMIT];
} CodePart;

typedef struct {
    CodePart parts[CODE_PART_LIMIT]; /* up to the first that has no code */

    /* A line above the code, or NULL. Where the code ran several times, it also names each column. */
    const char *heading;
    const char *columns[CODE_COLUMN_LIMIT];
    int column_width;
    int room; /* the height that the lines may share; 0 for a slide's usual */
} CodePanel;

int code_panel_line_count(const CodePanel *panel);

/* It lies along the bottom of `box`. This is what it leaves above. */
Box code_panel_room_above(const CodePanel *panel, Box box);
void code_panel_draw(const CodePanel *panel, const Ui *ui, Box box);

#endif
