// A theme's pairs in the order that is taught.

export const listed = ({ families, taught }) => families.flat().sort((a, b) => taught.indexOf(a.id) - taught.indexOf(b.id));
