// Does nothing. Its time and memory are taken off those of every other process.
int main(void) { return 0; }
