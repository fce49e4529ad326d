#ifdef __cplusplus
extern "C" {
#endif
int count_meals(void);
int count_keepers(void);
int count_letters(const char *text);
#ifdef __cplusplus
}
#endif
