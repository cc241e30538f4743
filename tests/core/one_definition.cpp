// Linking this with every library of the core is the test: see CMakeLists.txt.
int main() {}
