/** Starter code, by language. Each reads the board and nothing more. */
import cpp from "./starter.cpp.txt";
import java from "./starter.java.txt";
import python from "./starter.py.txt";

export const STARTERS = { python, cpp, java };
