// The first picture does not need the data reader, so the page has it last.
import reader from "reader-program";

offerReader(reader);
