package ¼±¹Ý;

public class Shelf {
    int best;
}
