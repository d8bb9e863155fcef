/* The Teacher way. */

VIEWS.push(
  { id: "make", group: "teacher", title: "make.title", summary: "make.summary", draw: drawMakeView,
    hasUnsavedWork: () => desk.exam?.saved === false || hasUnsavedEdits() },
  { id: "grade", group: "teacher", title: "grade.title", summary: "grade.summary", draw: drawGradeView,
    hasUnsavedWork: hasUnsavedCorrections });
